import { defineLab } from "../element/lab.ts";

defineLab();
