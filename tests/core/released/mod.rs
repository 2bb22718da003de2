//! A program for each release, written against what that release added. One stops compiling if a
//! name goes, if a struct that users build gains a field, or if an enum that they match gains a
//! variant.

mod first;
mod second;
