// Preloaded into the app: while the file named by FAULT_FILE holds an errno, UDP sends and receives fail with it.
// Unless that is EPERM, a socket that has failed goes on failing until it is closed, as after an iOS suspension.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

#define REAL(name) ((typeof(&name))dlsym(RTLD_NEXT, #name))

static int ruined[1024];

static int fails(int fd) {
  int type = 0, error = 0;
  socklen_t size = sizeof type;
  if (fd >= 1024 || getsockopt(fd, SOL_SOCKET, SO_TYPE, &type, &size) || type != SOCK_DGRAM) return 0;
  FILE *file = fopen(getenv("FAULT_FILE"), "r");
  if (file) {
    if (fscanf(file, "%d", &error) != 1) error = 0;
    fclose(file);
  }
  if (error && error != EPERM) ruined[fd] = error;
  return errno = error ? error : ruined[fd];
}

int socket(int domain, int type, int protocol) {
  int fd = REAL(socket)(domain, type, protocol);
  if (fd >= 0 && fd < 1024) ruined[fd] = 0;
  return fd;
}

ssize_t sendto(int fd, const void *data, size_t size, int flags, __CONST_SOCKADDR_ARG to, socklen_t to_size) {
  return fails(fd) ? -1 : REAL(sendto)(fd, data, size, flags, to, to_size);
}

ssize_t recvfrom(int fd, void *data, size_t size, int flags, __SOCKADDR_ARG from, socklen_t *from_size) {
  return fails(fd) ? -1 : REAL(recvfrom)(fd, data, size, flags, from, from_size);
}
