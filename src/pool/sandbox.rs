//! How much of the operator's own environment and files a config's provider gets.

use std::{
    env, io,
    os::unix::fs::{FileTypeExt, PermissionsExt},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    config::{ResolvedConfig, Trust},
    hidden_files::HiddenFiles,
    paths::{Private, rotating},
};
use crate::{
    catalog::Catalog,
    gate::{Endpoints, Listener, bypasses_gate},
    plugin::{Launch, Sandbox, variables_like},
    schema::Value,
};

/// What the providers of administrators' configs get, besides what those configs name.
#[derive(Clone, Debug, Default)]
pub struct SandboxGrants {
    /// The operator's variables, where `*` is any text.
    pub variables: Vec<String>,
    /// Files and folders to read.
    pub readable: Vec<PathBuf>,
    /// Files and folders to write.
    pub writable: Vec<PathBuf>,
}

impl SandboxGrants {
    fn add_to(&self, mut sandbox: Sandbox) -> Sandbox {
        sandbox.readable.extend_from_slice(&self.readable);
        sandbox.writable.extend_from_slice(&self.writable);
        sandbox
    }
}

impl ResolvedConfig {
    /// How to start this config's provider, and the copies of files that it then needs.
    pub(super) fn launch(
        &self,
        grants: &SandboxGrants,
        private: &Private,
        config: Value,
        listener: Option<&Listener>,
    ) -> io::Result<(Launch, Option<Arc<HiddenFiles>>)> {
        let (mut launch, mut hidden) = (Launch { config, ..Launch::default() }, None);
        if self.trust != Trust::Tenant {
            launch.env = variables_like(&[self.own_variables(), grants.variables.clone()].concat());
        }
        let mut sandbox = match self.trust {
            Trust::Administrator => {
                let mut sandbox = Sandbox::system();
                sandbox.readable.extend(private.named_by(&self.texts(&launch)));
                sandbox.writable.extend(self.own_folders(&launch, private));
                grants.add_to(sandbox)
            }
            Trust::Shared => {
                // A program or a socket works only where it is.
                let (in_place, files): (Vec<_>, Vec<_>) = private
                    .named_by(&self.texts(&launch))
                    .into_iter()
                    .partition(|it| is_program(it) || is_socket(it));
                let files = hidden.insert(HiddenFiles::copy(&files)?);
                launch.config.map_strings(&|text| files.redirect(text));
                launch.env.iter_mut().for_each(|(_, value)| *value = files.redirect(value));
                let mut sandbox = match in_place.iter().any(|path| is_program(path)) {
                    true => grants.add_to(Sandbox::system()),
                    false => Sandbox::minimal(),
                };
                sandbox.readable.extend(in_place.into_iter().chain([files.folder().into()]));
                sandbox
            }
            Trust::Tenant => {
                launch.env.extend(self.provider.catalog.tenants.environment.clone());
                launch.env.push(("HOME".into(), "/nonexistent".into()));
                let addresses: Vec<_> = launch.config.strings().into_iter().map(String::from).collect();
                let direct = Endpoints::new(&self.provider.tenant_endpoints).direct_ports(&addresses);
                Sandbox {
                    ports: Some(direct.into_iter().chain(listener.map(Listener::port)).collect()),
                    ..Sandbox::minimal()
                }
            }
        };
        if self.connects_directly(&launch) {
            let roots = ["SSL_CERT_FILE", "SSL_CERT_DIR"].into_iter().filter_map(env::var_os);
            sandbox.readable.extend(roots.flat_map(|list| env::split_paths(&list).collect::<Vec<_>>()));
            sandbox = sandbox.with_network();
        }
        sandbox.readable.extend(listener.map(|listener| listener.ca_file().into()));
        sandbox.readable = sandbox.readable.iter().map(|path| rotating(path)).collect();
        launch.env.extend(listener.map(Listener::env).unwrap_or_default());
        Ok((Launch { sandbox: Some(sandbox), ..launch }, hidden))
    }

    /// Whether the provider may have to resolve names and check certificates without the gate.
    fn connects_directly(&self, launch: &Launch) -> bool {
        self.trust == Trust::Administrator
            || !self.is_gated()
            || (self.trust == Trust::Shared && !self.has_catalog())
            || self.texts(launch).iter().any(|text| bypasses_gate(text))
    }

    fn has_catalog(&self) -> bool {
        Catalog::providers().any(|name| name == self.provider.binary.name)
    }

    /// By custom, a provider's variables begin with its name.
    fn own_variables(&self) -> Vec<String> {
        let name = self.provider.binary.name.split('-').next().unwrap_or_default().to_ascii_uppercase();
        self.provider.catalog.tenants.variables.iter().cloned().chain([format!("{name}_*")]).collect()
    }

    /// Every text that may name a file which the provider needs.
    fn texts(&self, launch: &Launch) -> Vec<String> {
        let ambient =
            self.provider.catalog.tenants.ambient_files.iter().filter(|_| self.trust == Trust::Administrator);
        launch
            .env
            .iter()
            .map(|(_, value)| value)
            .chain(ambient)
            .cloned()
            .chain(launch.config.strings().into_iter().map(String::from))
            .collect()
    }

    /// Without a catalog, nothing says that a folder in a provider's settings is only to be read.
    fn own_folders(&self, launch: &Launch, private: &Private) -> Vec<PathBuf> {
        let texts: Vec<_> = launch.config.strings().into_iter().map(String::from).collect();
        let mut named = private.named_by(&texts);
        named.retain(|path| path.is_dir() && !self.has_catalog());
        named
    }
}

/// A mounted Secret may have any mode, so the start of the file decides.
fn is_program(path: &Path) -> bool {
    let mut start = [0; 4];
    path.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & 0o111 != 0)
        && std::fs::File::open(path).and_then(|mut file| io::Read::read_exact(&mut file, &mut start)).is_ok()
        && (start == *b"\x7fELF" || start.starts_with(b"#!"))
}

fn is_socket(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| it.file_type().is_socket())
}
