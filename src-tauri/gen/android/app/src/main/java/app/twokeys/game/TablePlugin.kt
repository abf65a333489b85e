package app.twokeys.game

import android.app.Activity
import android.view.WindowManager
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.appcompat.app.AppCompatActivity
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin

@InvokeArg
class KeepAwakeArgs {
  var on: Boolean = false
}

/** Handles Back, and keeps the screen on at a table. `src/phone/android.rs` loads it. */
@TauriPlugin
class TablePlugin(private val activity: Activity) : Plugin(activity) {
  // The last callback added wins. Tauri's own would end the process, and the table with it.
  override fun load(webView: WebView) {
    val back =
      object : OnBackPressedCallback(true) {
        override fun handleOnBackPressed() {
          webView.evaluateJavascript("window.twoKeysBack?.()") { handled ->
            if (handled != "true") activity.moveTaskToBack(true)
          }
        }
      }
    activity.runOnUiThread { (activity as AppCompatActivity).onBackPressedDispatcher.addCallback(activity, back) }
  }

  @Command
  fun keepAwake(invoke: Invoke) {
    val flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
    val on = invoke.parseArgs(KeepAwakeArgs::class.java).on
    activity.runOnUiThread { if (on) activity.window.addFlags(flag) else activity.window.clearFlags(flag) }
    invoke.resolve()
  }
}
