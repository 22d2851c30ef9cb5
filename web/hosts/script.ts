import { defineLab } from "./chapter/lab.ts";

defineLab();
