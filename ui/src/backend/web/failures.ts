// Why a tab is not the device, and the one thing that cures each.
import { t } from "../../words";
import type { Failure } from "../backend";

export const inAnotherTab = (takeOver: () => void): Failure => ({
  why: t("ui-web-elsewhere"),
  remedy: { title: t("ui-web-elsewhere-title"), label: t("ui-web-take-over"), run: takeOver },
});

export const broken = (error: unknown): Failure => ({
  why: t("ui-web-broken", { cause: String(error) }),
  remedy: {
    title: t("ui-web-broken-title"),
    label: t("ui-web-reload"),
    run: () => location.reload(),
  },
});
