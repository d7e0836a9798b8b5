//! The protocol's messages, generated from `proto/plugin.proto`. Public for the tests' sample provider.

include!(concat!(env!("OUT_DIR"), "/plugin.rs"));
