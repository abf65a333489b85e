<resources>
    <string name="app_name">"Two Keys"</string>
    <string name="main_activity_title">"Two Keys"</string>
</resources>