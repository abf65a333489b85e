defuse-boiler-title = Boiler

## The manual

defuse-boiler-column-noise = Noise
defuse-boiler-column-valve = Valve
defuse-boiler-instructions = Ask what **noise** the boiler is making, and open that **valve**, as early as you like. It fills again in { $seconds } seconds, and only your partner has the gauge. While the needle is in the red, **the timer races**.
defuse-boiler-note = It takes at least { $vents } vents. The last must come after every other module is safe.

## The debrief

defuse-boiler-did = Opened valve { $valve }.
defuse-boiler-answer = It went { $noise }, which is valve { $valve }.

## Refusals

defuse-boiler-refused-no-such-valve = The valves are numbered 1 to 4.
defuse-boiler-refused-already-open = That valve is open already. Ask for the new noise.
