// slow-line NEAR FAR BITS_A_SECOND DELAY_MS: joins two new TUN devices by a slow line that queues up to two seconds.
#include <fcntl.h>
#include <linux/if.h>
#include <linux/if_tun.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#define SLOTS 4096
#define QUEUE_MS 2000

struct packet { double due; ssize_t size; char bytes[1600]; };
static struct way { struct packet queue[SLOTS]; unsigned first, last; double free_at; } ways[2];

static double now_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int count, char **arguments) {
  if (count != 5) return 2;
  double rate = atof(arguments[3]), delay = atof(arguments[4]);
  struct pollfd ends[2];
  for (int end = 0; end < 2; end++) {
    struct ifreq request = {.ifr_flags = IFF_TUN | IFF_NO_PI};
    strncpy(request.ifr_name, arguments[1 + end], IFNAMSIZ - 1);
    ends[end] = (struct pollfd){.fd = open("/dev/net/tun", O_RDWR), .events = POLLIN};
    if (ioctl(ends[end].fd, TUNSETIFF, &request) < 0) return perror("tun"), 1;
  }
  puts("ready");
  fflush(stdout);
  while (poll(ends, 2, 5) >= 0) {
    for (int end = 0; end < 2; end++) {
      struct way *way = &ways[end];
      double now = now_ms();
      if (ends[end].revents & POLLERR) return 0;
      if (ends[end].revents & POLLIN) {
        struct packet *packet = &way->queue[way->last % SLOTS];
        packet->size = read(ends[end].fd, packet->bytes, sizeof packet->bytes);
        if (packet->size > 0 && way->free_at < now + QUEUE_MS && way->last - way->first < SLOTS - 1) {
          way->free_at = (way->free_at > now ? way->free_at : now) + packet->size * 8e3 / rate;
          packet->due = way->free_at + delay;
          way->last++;
        }
      }
      for (; way->first != way->last && way->queue[way->first % SLOTS].due <= now; way->first++) {
        struct packet *packet = &way->queue[way->first % SLOTS];
        if (write(ends[1 - end].fd, packet->bytes, packet->size) < 0) continue;
      }
    }
  }
}
