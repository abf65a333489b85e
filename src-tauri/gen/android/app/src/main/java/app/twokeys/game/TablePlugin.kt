package app.twokeys.game

import android.app.Activity
import android.content.Intent
import android.view.View
import android.view.ViewGroup
import android.view.WindowManager
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.activity.result.ActivityResult
import androidx.appcompat.app.AppCompatActivity
import app.tauri.annotation.ActivityCallback
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Channel
import app.tauri.plugin.Invoke
import app.tauri.plugin.JSObject
import app.tauri.plugin.Plugin

@InvokeArg
class KeepAwakeArgs {
  var on: Boolean = false
}

@InvokeArg
class SocketArgs {
  var fd: Int = -1
}

@InvokeArg
class WatchArgs {
  lateinit var changes: Channel
}

@InvokeArg
class TextArgs {
  var text: String = ""
}

@InvokeArg
class FileArgs {
  var name: String = ""
  var mime: String = ""
  var base64: String = ""
}

/** Handles Back, keeps the screen on, shares and saves text, and follows the Wi-Fi. `src/phone/android.rs` loads it. */
@TauriPlugin
class TablePlugin(first: Activity) : Plugin(first) {
  // Android may replace the activity while the process lives on.
  private var current = first as AppCompatActivity
  private var isAwake = false
  private val networks = Networks(first)

  private val back =
    object : OnBackPressedCallback(true) {
      override fun handleOnBackPressed() {
        findWebView(current.window.decorView)?.evaluateJavascript("window.twoKeysBack?.()") { handled ->
          if (handled != "true") current.moveTaskToBack(true)
        }
      }
    }

  override fun load(webView: WebView) = current.runOnUiThread { follow(current) }

  override fun onResume(activity: AppCompatActivity) = follow(activity)

  // The last callback added wins. Tauri's own would end the process, and the table with it.
  private fun follow(activity: AppCompatActivity) {
    current = activity
    back.remove()
    activity.onBackPressedDispatcher.addCallback(back)
    val flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
    if (isAwake) activity.window.addFlags(flag) else activity.window.clearFlags(flag)
  }

  private fun findWebView(view: View): WebView? =
    when (view) {
      is WebView -> view
      is ViewGroup -> (0 until view.childCount).firstNotNullOfOrNull { findWebView(view.getChildAt(it)) }
      else -> null
    }

  @Command
  fun keepAwake(invoke: Invoke) {
    isAwake = invoke.parseArgs(KeepAwakeArgs::class.java).on
    current.runOnUiThread { follow(current) }
    invoke.resolve()
  }

  @Command
  fun watchNetworks(invoke: Invoke) {
    val changes = invoke.parseArgs(WatchArgs::class.java).changes
    networks.watch { changes.send(JSObject()) }
    invoke.resolve()
  }

  @Command
  fun bindSocket(invoke: Invoke) = settle(invoke) { networks.bind(invoke.parseArgs(SocketArgs::class.java).fd) }

  @Command
  fun share(invoke: Invoke) =
    settle(invoke) {
      val text = invoke.parseArgs(TextArgs::class.java).text
      val message = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
      current.startActivity(Intent.createChooser(message, null))
    }

  @Command
  fun saveFile(invoke: Invoke) {
    val file = invoke.parseArgs(FileArgs::class.java)
    val question =
      Intent(Intent.ACTION_CREATE_DOCUMENT)
        .addCategory(Intent.CATEGORY_OPENABLE)
        .setType(file.mime)
        .putExtra(Intent.EXTRA_TITLE, file.name)
    startActivityForResult(invoke, question, "writeFile")
  }

  @ActivityCallback
  fun writeFile(invoke: Invoke, result: ActivityResult) =
    settle(invoke) {
      val bytes = java.util.Base64.getDecoder().decode(invoke.parseArgs(FileArgs::class.java).base64)
      result.data?.data?.let { place ->
        checkNotNull(current.contentResolver.openOutputStream(place, "wt")).use { it.write(bytes) }
      }
    }

  private fun settle(invoke: Invoke, work: () -> Unit) =
    runCatching(work).fold({ invoke.resolve() }, { invoke.reject(it.message) })
}
