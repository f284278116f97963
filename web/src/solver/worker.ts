// Runs inside a worker.
import { expose } from "comlink";
import { Instance } from "./instance.ts";

expose(new Instance());
