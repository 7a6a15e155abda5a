/** Pupils' programs run here. The build makes one file of it, with the interpreter inside. */
import { workerData } from "node:worker_threads";
import { expose } from "comlink";
import { Sandbox } from "../sandbox/sandbox.ts";

expose(new Sandbox(), workerData);
