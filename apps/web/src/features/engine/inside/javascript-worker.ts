// This script is the worker in a sandbox for JavaScript.
import { startJavaScript } from "./javascript.ts";
import { serve } from "./serve.ts";

onmessage = ({ ports: [page] }) => page && serve(page, startJavaScript);
