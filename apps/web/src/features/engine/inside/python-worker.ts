// This script is the worker in a sandbox for Python.
import { startPython } from "./python.ts";
import { serve } from "./serve.ts";

onmessage = ({ ports: [page] }) => page && serve(page, startPython);
