//! The story engine, from its file format to the shipped stories.

#![cfg(test)]
