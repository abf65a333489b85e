// The colours that a key of each grade is cast in.

export const METALS = {
  gold: { light: "#fff0b8", body: "#e6b650", dark: "#96671c", edge: "#3d2707" },
  silver: { light: "#ffffff", body: "#c3cad2", dark: "#76808c", edge: "#262b31" },
  bronze: { light: "#f3bd91", body: "#bd7340", dark: "#743e1c", edge: "#2f1608" },
};
