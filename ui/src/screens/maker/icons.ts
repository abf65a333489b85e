// A picture for each kind of chapter and round.
import Brain from "@lucide/svelte/icons/brain";
import CalendarHeart from "@lucide/svelte/icons/calendar-heart";
import CopyCheck from "@lucide/svelte/icons/copy-check";
import Feather from "@lucide/svelte/icons/feather";
import Gauge from "@lucide/svelte/icons/gauge";
import Grid3x3 from "@lucide/svelte/icons/grid-3x3";
import ListOrdered from "@lucide/svelte/icons/list-ordered";
import MapPin from "@lucide/svelte/icons/map-pin";
import PencilLine from "@lucide/svelte/icons/pencil-line";
import Quote from "@lucide/svelte/icons/quote";
import Scissors from "@lucide/svelte/icons/scissors";
import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
import UserSearch from "@lucide/svelte/icons/user-search";

export const ICONS = {
  "torn-photo": Scissors,
  timeline: CalendarHeart,
  "secret-message": Grid3x3,
  "who-said-it": Quote,
  "go-and-find-it": MapPin,
  own: Feather,
  match: CopyCheck,
  predict: UserSearch,
  spectrum: SlidersHorizontal,
  telepathy: Brain,
  ranking: ListOrdered,
  dial: Gauge,
  sketch: PencilLine,
};
