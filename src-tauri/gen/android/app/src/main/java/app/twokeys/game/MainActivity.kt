package app.twokeys.game

import android.graphics.Color
import android.net.ConnectivityManager
import android.net.Network
import android.net.NetworkCapabilities
import android.net.NetworkRequest
import android.os.Bundle
import android.view.View
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

/** Keeps the page clear of the system's bars and keyboard, and the game's packets on the Wi-Fi. */
class MainActivity : TauriActivity() {
  private val connectivity by lazy { getSystemService(ConnectivityManager::class.java) }

  // Android sends everything by mobile data while the Wi-Fi has no internet, the partner's packets included.
  // Wi-Fi that has internet is the default anyway, and staying unbound then keeps this phone's own hotspot reachable.
  private val wifiWatcher =
    object : ConnectivityManager.NetworkCallback() {
      override fun onCapabilitiesChanged(network: Network, capabilities: NetworkCapabilities) {
        val hasInternet = capabilities.hasCapability(NetworkCapabilities.NET_CAPABILITY_VALIDATED)
        connectivity.bindProcessToNetwork(if (hasInternet) null else network)
      }

      override fun onLost(network: Network) {
        connectivity.bindProcessToNetwork(null)
      }
    }

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge(SystemBarStyle.dark(Color.TRANSPARENT), SystemBarStyle.dark(Color.TRANSPARENT))
    super.onCreate(savedInstanceState)

    // Older WebViews report safe-area insets of 0, so the padding is done here.
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { view, insets ->
      val kinds =
        WindowInsetsCompat.Type.systemBars() or WindowInsetsCompat.Type.displayCutout() or WindowInsetsCompat.Type.ime()
      val covered = insets.getInsets(kinds)
      view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
      WindowInsetsCompat.CONSUMED
    }

    val anyWifi =
      NetworkRequest.Builder()
        .addTransportType(NetworkCapabilities.TRANSPORT_WIFI)
        .removeCapability(NetworkCapabilities.NET_CAPABILITY_INTERNET)
        .build()
    connectivity.registerNetworkCallback(anyWifi, wifiWatcher)
  }

  override fun onDestroy() {
    connectivity.unregisterNetworkCallback(wifiWatcher)
    super.onDestroy()
  }
}
