<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="ic_launcher_background">#14100C</color>
</resources>