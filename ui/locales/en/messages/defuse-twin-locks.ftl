defuse-twin-locks-title = Twin Locks

defuse-twin-locks-tooth =
    { $height ->
        [1] short
        [2] medium
       *[3] tall
    }

## The manual. The box is the Technician's, and the panel is the Expert's.

defuse-twin-locks-instructions = Each of you sees the pattern of the **other’s** lock. Describe its teeth from left to right, and each pick your own key by the rule, from the pattern that you **hear**. Then count to three and **turn together**. A key turned alone just springs back.
defuse-twin-locks-then =
    { $fit ->
        [same] each key is **the same** as its pattern
        [backwards] each key is its pattern **backwards**
       *[opposite] each key is the **opposite** of its pattern: tall for short, short for tall, and medium for medium
    }

## The debrief

defuse-twin-locks-did = Turned “{ $on_box }” on the box, and “{ $on_panel }” on the panel.
defuse-twin-locks-answer = It was “{ $on_box }” on the box, and “{ $on_panel }” on the panel.

## Refusals

defuse-twin-locks-refused-no-such-key = The keys are numbered 1 to { $count }.
