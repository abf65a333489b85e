package app.twokeys.game

import android.content.Context
import android.net.ConnectivityManager
import android.net.Network
import android.net.NetworkCapabilities
import android.net.NetworkRequest
import android.os.ParcelFileDescriptor

/**
 * Keeps the local link's packets on the Wi-Fi. Android sends everything by mobile data while the Wi-Fi has no internet.
 *
 * Only those sockets are tied to it: a relay is still reached by mobile data. Wi-Fi that has internet is the default
 * anyway, and a socket that is tied to nothing can also reach this phone's own hotspot.
 */
class Networks(context: Context) {
  private val connectivity = context.applicationContext.getSystemService(ConnectivityManager::class.java)
  @Volatile private var offlineWifi: Network? = null

  fun watch(onChange: () -> Unit) {
    fun follow(wifi: Network?) {
      if (wifi == offlineWifi) return
      offlineWifi = wifi
      onChange()
    }

    val anyWifi =
      NetworkRequest.Builder()
        .addTransportType(NetworkCapabilities.TRANSPORT_WIFI)
        .removeCapability(NetworkCapabilities.NET_CAPABILITY_INTERNET)
        .build()
    connectivity.registerNetworkCallback(
      anyWifi,
      object : ConnectivityManager.NetworkCallback() {
        override fun onCapabilitiesChanged(network: Network, capabilities: NetworkCapabilities) =
          follow(network.takeUnless { capabilities.hasCapability(NetworkCapabilities.NET_CAPABILITY_VALIDATED) })

        override fun onLost(network: Network) = follow(offlineWifi.takeUnless { it == network })
      },
    )
    connectivity.registerDefaultNetworkCallback(
      object : ConnectivityManager.NetworkCallback() {
        override fun onAvailable(network: Network) = onChange()
      }
    )
  }

  fun bind(socket: Int) {
    val wifi = offlineWifi ?: return
    ParcelFileDescriptor.fromFd(socket).use { wifi.bindSocket(it.fileDescriptor) }
  }
}
