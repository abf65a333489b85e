<resources>
    <color name="table">#14100C</color>
</resources>
