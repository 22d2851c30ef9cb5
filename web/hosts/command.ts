import { fileURLToPath } from "node:url";
import { serve } from "./serve.ts";

serve(fileURLToPath(new URL(".", import.meta.url)), Number(process.env.PORT ?? 8080));
