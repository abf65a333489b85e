defuse-scope-title = Scope

## The manual

defuse-scope-instructions = Your knobs tune a **trace** that only your partner can see. Turn them a click at a time, and ask what changed. When the trace covers its dotted **ghost**, your partner locks it. Each knob goes round five settings, and may run either way.
defuse-scope-then = height is **knob { $height }**, peaks **knob { $peaks }** and shape **knob { $shape }**

## The debrief

defuse-scope-trace =
    { $shape ->
        [wave] a smooth wave
        [square] battlements
        [zigzag] a zigzag
        [arches] arches
       *[ramp] ramps
    }, { $peaks ->
        [one] { $peaks } peak
       *[other] { $peaks } peaks
    }, height { $height }
defuse-scope-did = Locked the trace on { $trace }.
defuse-scope-answer = The ghost was { $ghost }.

## Refusals

defuse-scope-refused-no-such-twist = The knobs are numbered 1 to 3, and turn by 1 to 4 clicks either way.
defuse-scope-refused-moved = The trace moved just then. Look again.
