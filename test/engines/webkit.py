"""A bare WebKitGTK browser for WebKitWebDriver. Under automation, WebKit's own MiniBrowser keeps nothing on disk."""

import sys
from importlib import import_module

import gi

gi.require_version("WebKit2", "4.1")
WebKit2, Gtk = import_module("gi.repository.WebKit2"), import_module("gi.repository.Gtk")

profile, proxy, script, width, height = sys.argv[1:]

storage = WebKit2.WebsiteDataManager(base_data_directory=profile, base_cache_directory=profile)
storage.set_network_proxy_settings(WebKit2.NetworkProxyMode.CUSTOM, WebKit2.NetworkProxySettings(proxy, ["127.0.0.1"]))
context = WebKit2.WebContext(website_data_manager=storage)
context.set_automation_allowed(True)

view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
view.get_user_content_manager().add_script(WebKit2.UserScript(script, 0, WebKit2.UserScriptInjectionTime.START))
window = Gtk.Window(child=view, default_width=int(width), default_height=int(height))
view.connect("close", lambda _: window.destroy())
window.show_all()
# There is no window manager to give it the focus.
window.present()
view.grab_focus()


def on_session(_, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("Goldmaze")
    about.set_version(WebKit2.get_major_version(), WebKit2.get_minor_version(), WebKit2.get_micro_version())
    session.set_application_info(about)
    session.connect("create-web-view", lambda _: view)
    session.connect("will-close", Gtk.main_quit)


def on_download(_, download):
    download.connect("decide-destination", lambda _, name: download.set_destination(f"{profile}/{name}") or True)


context.connect("automation-started", on_session)
context.connect("download-started", on_download)
Gtk.main()
