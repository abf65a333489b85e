## What `print` writes above any game

print-heading = { $game }, stage { $number }: { $stage }
print-you-are = You are: { $role }.
