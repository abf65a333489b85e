// Runs before each test file.
import { afterAll } from "vitest";
import { endFile } from "./perFile";

afterAll(endFile);
