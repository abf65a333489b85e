### The bomb's Scope module.

ui-defuse-scope-name = Scope
ui-defuse-scope-lesson = { $partner } has the knobs, but cannot see this. Say what each click does. When the trace covers its ghost, lock it.
ui-defuse-scope-trace = Trace
ui-defuse-scope-ghost = Ghost
ui-defuse-scope-line = { $shape ->
    [wave] a smooth wave
    [square] battlements
    [zigzag] a zigzag
    [arches] arches
   *[ramp] ramps
}, { $peaks ->
    [one] { $peaks } peak
   *[other] { $peaks } peaks
}, height { $height }
ui-defuse-scope-trace-is = Trace: { ui-defuse-scope-line }
ui-defuse-scope-ghost-is = Ghost: { ui-defuse-scope-line }
ui-defuse-scope-lock = Lock
ui-defuse-scope-clockwise = Knob { $number }, clockwise
ui-defuse-scope-anticlockwise = Knob { $number }, anticlockwise
