import { expose } from "comlink";
import { advisor } from "../ui/advisor.ts";

expose(advisor);
