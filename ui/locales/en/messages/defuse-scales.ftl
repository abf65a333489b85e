defuse-scales-title = Scales

## The manual. The box is the Technician's, and the panel is the Expert's.

defuse-scales-instructions = There is a pan on your panel and a pan on the box, and you each have four weights. You each load **exactly two**. Tell each other your totals until you find the one pair of loads that obeys the rule. The beam swings once both pans are loaded.
defuse-scales-then-heavier = the panel’s pan must weigh **{ $by } more** than the box’s
defuse-scales-then-lighter = the panel’s pan must weigh **{ $by } less** than the box’s
defuse-scales-then-level = both pans must weigh **the same**

## The debrief

defuse-scales-sum = { $first } + { $second }
defuse-scales-did = Loaded { $on_box } on the box, and { $on_panel } on the panel.
defuse-scales-answer = It was { $on_box } on the box, and { $on_panel } on the panel.

## Refusals

defuse-scales-refused-no-such-weights = Load two different weights of your own.
