### The bomb's Twin Locks module.

ui-defuse-twin-locks-name = Twin Locks
ui-defuse-twin-locks-lesson = Describe this pattern to { $partner }, who can see yours and knows the rule. Pick your key, count to three, and turn together.
ui-defuse-twin-locks-whose = { $partner }’s lock
ui-defuse-twin-locks-other = The panel’s lock
ui-defuse-twin-locks-pattern = The other lock’s pattern: { $first }, { $second }, { $third }, { $fourth }
ui-defuse-twin-locks-key = Key { $number }: { $first }, { $second }, { $third }, { $fourth }
ui-defuse-twin-locks-turn = Turn together
ui-defuse-twin-locks-turned = Your key is turned.
ui-defuse-twin-locks-partner-turned = { $partner } is turning a key.
