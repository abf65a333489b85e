<resources>
    <style name="Theme.two_keys" parent="Theme.Material3.Dark.NoActionBar">
        <item name="android:windowBackground">@color/table</item>
    </style>
</resources>
