//! Standard input and output for the event loop, which neither a slow writer nor a slow reader can hold up.
//!
//! tokio's own hand each read and write to another thread, and waking it costs more than a move does.
//! So on Unix a pipe or a socket is used from the loop itself.

use tokio::io::{AsyncRead, AsyncWrite};

pub fn input() -> Box<dyn AsyncRead + Send + Unpin> {
    #[cfg(unix)]
    if let Some(pipe) = unix::Input::open() {
        return Box::new(pipe);
    }
    Box::new(tokio::io::stdin())
}

pub fn output() -> Box<dyn AsyncWrite + Send + Unpin> {
    #[cfg(unix)]
    if let Some(pipe) = unix::Output::open() {
        return Box::new(pipe);
    }
    Box::new(tokio::io::stdout())
}

/// The streams stay in blocking mode, which other programs share, so each call first asks whether it would block, or says
/// that it must not.
#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io::{self, ErrorKind};
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;
    use std::pin::Pin;
    use std::task::{Context, Poll, ready};

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::io::{read, retry_on_intr, write};
    use rustix::net::{SendFlags, send};
    use rustix::pipe::PIPE_BUF;
    use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
    use tokio::net::unix::pipe::{Receiver, Sender};

    pub struct Input(Receiver);

    pub struct Output {
        stream: Sender,
        is_socket: bool,
    }

    impl Input {
        pub fn open() -> Option<Self> {
            Receiver::from_file_unchecked(pipe_or_socket(io::stdin())?).ok().map(Self)
        }
    }

    impl Output {
        pub fn open() -> Option<Self> {
            let file = pipe_or_socket(io::stdout())?;
            let is_socket = file.metadata().ok()?.file_type().is_socket();
            Some(Self { stream: Sender::from_file_unchecked(file).ok()?, is_socket })
        }

        fn write_now(&self, bytes: &[u8]) -> io::Result<usize> {
            if self.is_socket {
                return Ok(send(&self.stream, bytes, SendFlags::DONTWAIT)?);
            }
            // A pipe that is ready may have room for no more than this.
            Ok(write(if_ready(&self.stream, PollFlags::OUT)?, &bytes[..bytes.len().min(PIPE_BUF)])?)
        }
    }

    /// `None` for a terminal or a file, which cannot be waited on everywhere.
    fn pipe_or_socket(stream: impl AsFd) -> Option<File> {
        let file = File::from(stream.as_fd().try_clone_to_owned().ok()?);
        let kind = file.metadata().ok()?.file_type();
        (kind.is_fifo() || kind.is_socket()).then_some(file)
    }

    fn if_ready<Stream: AsFd>(stream: &Stream, to: PollFlags) -> io::Result<&Stream> {
        match retry_on_intr(|| poll(&mut [PollFd::new(stream, to)], Some(&Timespec::default())))? {
            0 => Err(ErrorKind::WouldBlock.into()),
            _ => Ok(stream),
        }
    }

    impl AsyncRead for Input {
        fn poll_read(self: Pin<&mut Self>, context: &mut Context<'_>, into: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
            loop {
                ready!(self.0.poll_read_ready(context))?;
                match self.0.try_io(|| Ok(read(if_ready(&self.0, PollFlags::IN)?, into.initialize_unfilled())?)) {
                    Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                    outcome => return Poll::Ready(outcome.map(|count| into.advance(count))),
                }
            }
        }
    }

    impl AsyncWrite for Output {
        fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
            loop {
                ready!(self.stream.poll_write_ready(context))?;
                match self.stream.try_io(|| self.write_now(bytes)) {
                    Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                    outcome => return Poll::Ready(outcome),
                }
            }
        }

        fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
            Poll::Ready(Ok(()))
        }

        fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
            Poll::Ready(Ok(()))
        }
    }
}
