## What `print` writes of a shift

till-print-standing = Score: { $score }. Visitors to come: { $remaining }. Money is in pence.
till-print-drawer = The drawer
till-print-drawer-columns = | Coin | In the till | On the tray |
till-print-window = The window
till-print-window-columns = | Place | Adults | Children | Paid |
till-print-prices = Tickets: adult { $adult }, child { $child }.
