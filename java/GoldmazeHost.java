// Compiles a student's Java and runs it. `java Bot.java` would take only one file, with its main class first, and from
// Java 22 only in the folder that its package line names.

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

public class GoldmazeHost {
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    /** The program may replace System.out. */
    static final PrintStream ANSWERS = System.out;

    /** A file of the student's, with the classes that it declares and the names that it uses. */
    static class Source extends SimpleJavaFileObject {
        final Path path;
        final String text;
        final Set<String> classes = new LinkedHashSet<>();
        final Set<String> names = new TreeSet<>();
        String packageName = "";

        Source(Path path) throws IOException {
            super(URI.create("source:/" + path.toUri().getRawPath()), Kind.SOURCE);
            this.path = path;
            text = read(path);
            JavacTask task = (JavacTask) COMPILER.getTask(null, null, problem -> {}, null, null, List.of(this));
            new TreeScanner<Void, Void>() {
                @Override public Void visitCompilationUnit(CompilationUnitTree unit, Void none) {
                    if (unit.getPackageName() != null) packageName = unit.getPackageName().toString();
                    for (Tree type : unit.getTypeDecls()) {
                        if (type instanceof ClassTree) classes.add(((ClassTree) type).getSimpleName().toString());
                    }
                    return super.visitCompilationUnit(unit, none);
                }

                @Override public Void visitIdentifier(IdentifierTree name, Void none) {
                    names.add(name.toString());
                    return null;
                }

                @Override public Void visitMemberSelect(MemberSelectTree name, Void none) {
                    if (name.toString().matches("[\\w.]+")) names.add(name.toString());
                    return super.visitMemberSelect(name, none);
                }
            }.scan(task.parse(), null);
        }

        String fullName(String name) {
            return packageName.isEmpty() ? name : packageName + "." + name;
        }

        @Override public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
        }

        /** A learning system renames files, so a public class need not be named as its file is. */
        @Override public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    public static void main(String[] arguments) throws IOException {
        Source main = new Source(Path.of(arguments[0]).toAbsolutePath());
        Path folder = main.path.getParent();
        Path packageFolder = Path.of(main.packageName.replace('.', '/'));
        boolean isLaidOut = !main.packageName.isEmpty() && folder.endsWith(packageFolder);
        Path root = isLaidOut ? folder.resolve("../".repeat(packageFolder.getNameCount())).normalize() : folder;
        List<Source> sources = sourcesFor(main, root);
        ClassLoader loader = loaderOf(compile(sources), root, root.resolveSibling("resources"));
        Thread.currentThread().setContextClassLoader(loader);
        try {
            run(main, loader);
        } catch (InvocationTargetException thrown) {
            blame(thrown.getCause(), sources);
        } catch (ReflectiveOperationException | LinkageError error) {
            blame(error.getCause() == null ? error : error.getCause(), sources);
        }
    }

    /** The main file and all that it leads to. Tests and old drafts beside it are left out, as they may not compile. */
    static List<Source> sourcesFor(Source main, Path root) throws IOException {
        List<Source> sources = new ArrayList<>(List.of(main));
        List<Source> nearby = new ArrayList<>();
        Set<Path> searched = new HashSet<>();
        for (int next = 0; next < sources.size(); next++) {
            Source user = sources.get(next);
            List<Path> folders = new ArrayList<>(List.of(user.path.getParent()));
            for (String name : user.names) {
                if (name.matches("[\\w.]+")) folders.add(root.resolve(name.replace('.', '/')));
            }
            for (Path folder : folders) {
                if (!searched.add(folder)) continue;
                for (Path file : javaFilesIn(folder)) if (!file.equals(main.path)) nearby.add(new Source(file));
            }
            for (String name : user.names) {
                if (sources.stream().anyMatch(source -> declares(source, name))) continue;
                nearby.stream()
                    .filter(source -> declares(source, name) && !sources.contains(source))
                    .min(Comparator.comparing(source -> !source.path.endsWith(name.replaceAll(".*\\.", "") + ".java")))
                    .ifPresent(sources::add);
            }
        }
        return sources;
    }

    static boolean declares(Source source, String name) {
        return source.classes.stream().anyMatch(each -> name.equals(each) || name.equals(source.fullName(each)));
    }

    static List<Path> javaFilesIn(Path folder) {
        List<Path> files = new ArrayList<>();
        File[] found = folder.toFile().listFiles(file -> file.isFile() && file.getName().endsWith(".java"));
        if (found != null) for (File file : found) files.add(file.toPath());
        Collections.sort(files);
        return files;
    }

    /** GOLDMAZE_DECODER is set where a file may not be UTF-8 yet. It has a word of a command on each line. */
    static String read(Path file) throws IOException {
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        String decoder = System.getenv("GOLDMAZE_DECODER");
        if (decoder == null || text.chars().noneMatch(unit -> "\0\ufeff\ufffd".indexOf(unit) >= 0)) return text;
        Process decoding = new ProcessBuilder((decoder + "\n" + file).split("\n")).start();
        return new String(decoding.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    /** Gives the bytes of each class by its name. */
    static Map<String, ByteArrayOutputStream> compile(List<Source> sources) throws IOException {
        Map<String, ByteArrayOutputStream> classes = new HashMap<>();
        StandardJavaFileManager files = COMPILER.getStandardFileManager(null, null, null);
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override public JavaFileObject getJavaFileForOutput(
                    Location place, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(URI.create("class:/output"), kind) {
                    @Override public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, absent -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        COMPILER.getTask(null, inMemory, problems, List.of("-proc:none"), null, sources).call();
        for (Diagnostic<? extends JavaFileObject> problem : problems.getDiagnostics()) {
            if (problem.getKind() != Diagnostic.Kind.ERROR) continue;
            Source source = problem.getSource() instanceof Source ? (Source) problem.getSource() : sources.get(0);
            fail("unloadable", source, problem.getLineNumber(), "error: " + problem.getMessage(Locale.ROOT));
        }
        return classes;
    }

    static ClassLoader loaderOf(Map<String, ByteArrayOutputStream> classes, Path... resources) throws IOException {
        URL[] places = new URL[resources.length];
        for (int nth = 0; nth < places.length; nth++) places[nth] = resources[nth].toUri().toURL();
        return new URLClassLoader(places, ClassLoader.getSystemClassLoader()) {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                byte[] bytes = classes.get(name).toByteArray();
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
    }

    /** Calls the `main` of the file's public class, or else its first. From Java 25 that need not be static. */
    static void run(Source main, ClassLoader loader) throws ReflectiveOperationException {
        List<Method> mains = new ArrayList<>();
        for (String name : main.classes) {
            for (Method method : loader.loadClass(main.fullName(name)).getDeclaredMethods()) {
                List<Class<?>> takes = List.of(method.getParameterTypes());
                if (method.getName().equals("main") && (takes.isEmpty() || takes.equals(List.of(String[].class)))) {
                    mains.add(method);
                }
            }
        }
        if (mains.isEmpty()) fail("unloadable", main, 0, "No class of the file has a main method.");
        Method method = Collections.min(mains, Comparator
            .comparing((Method each) -> !Modifier.isPublic(each.getDeclaringClass().getModifiers()))
            .thenComparing(each -> -each.getParameterCount()));
        Object owner = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            owner = constructor.newInstance();
        }
        method.setAccessible(true);
        method.invoke(owner, method.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    /** Names the innermost line that is the student's. */
    static void blame(Throwable error, List<Source> sources) {
        error.printStackTrace();
        String cause = error instanceof OutOfMemoryError ? "The program ran out of memory." : error.toString();
        for (StackTraceElement frame : error.getStackTrace()) {
            for (Source source : sources) {
                if (declares(source, frame.getClassName().split("\\$")[0])) {
                    fail("crash", source, frame.getLineNumber(), cause);
                }
            }
        }
        fail("crash", sources.get(0), 0, cause);
    }

    /** Answers with a fault, as src/grading/programs/program-player.ts reads it, and does not return. */
    static void fail(String kind, Source source, long line, String cause) {
        Path top = Path.of(System.getenv().getOrDefault("GOLDMAZE_TOP", "")).toAbsolutePath();
        Path file = source.path.startsWith(top) ? top.relativize(source.path) : source.path;
        String place = line > 0 ? file + ":" + line : file.toString();
        String words = cause.replaceAll("\\s+", " ");
        ANSWERS.println("!" + kind + " " + place.replace('\n', ' ') + ": " + words.substring(0, Math.min(300, words.length())));
        ANSWERS.flush();
        Runtime.getRuntime().halt(1);
    }
}
