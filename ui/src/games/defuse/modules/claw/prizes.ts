// How each of the claw's prizes is drawn.
import Anchor from "@lucide/svelte/icons/anchor";
import Fish from "@lucide/svelte/icons/fish";
import Shell from "@lucide/svelte/icons/shell";

export const DRAWINGS = { fish: Fish, shell: Shell, anchor: Anchor };
