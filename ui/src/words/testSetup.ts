// Gives unit tests every engine's words, without loading its screens.
import { addCatalogue } from ".";

const files = import.meta.glob<string>("/locales/en/*/*.ftl", {
  eager: true,
  query: "?raw",
  import: "default",
});
Object.values(files).forEach(addCatalogue);
