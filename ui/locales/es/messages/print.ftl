print-heading = { $game }, etapa { $number }: { $stage }
print-you-are = Tu papel: { $role }.
