// What the painter calls a tile, and says that it does.
import { t } from "../../../words";
import { nameOf, pieceOf } from "./tiles";

export function tileName(tile: string): string {
  const name = pieceOf(tile);
  return name
    ? t("ui-maker-maze-piece", { name })
    : t("ui-maker-tile", { name: nameOf(tile), tile });
}

export function tileEffect(tile: string): string {
  const name = pieceOf(tile);
  return name
    ? t("ui-maker-maze-piece-does", { name })
    : t("ui-maker-tile-does", { name: nameOf(tile) });
}
