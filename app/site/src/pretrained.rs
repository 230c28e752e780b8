//! Adds the packs that are built from the hub's models. The site serves them like Margin's own packs.

use std::path::Path;

use anyhow::Result;
use margin_types::PretrainedPack;

/// Writes every pretrained pack to `dist_directory`.
///
/// With `allow_missing_packs`, a pack that cannot be obtained from the hub is only a warning, since checking needs
/// none of them. A model that is missing from `models_directory` is always an error.
pub fn add_pretrained_packs(
    dist_directory: &Path,
    models_directory: Option<&Path>,
    allow_missing_packs: bool,
) -> Result<()> {
    for pack_id in PretrainedPack::ALL {
        let pack_name = pack_id.directory_name();
        match margin_hub::load_or_build_pack(pack_id, models_directory) {
            Ok(pack) => pack
                .write(&dist_directory.join("packs").join(pack_name), &margin_hub::format_license(pack_id))?,
            Err(error) if allow_missing_packs && models_directory.is_none() => eprintln!(
                "warning: the site lacks {pack_name}, so what needs that pack will not work (see --models): {error:#}"
            ),
            Err(error) => {
                let context =
                    format!("cannot build the pack {pack_name} (see --models and --allow-missing-packs)");
                return Err(error.context(context));
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use margin_hub::HubError;

    use super::*;

    #[test]
    fn a_missing_model_fails_the_build() {
        let missing_directory = Path::new("no-such-directory");
        let error = add_pretrained_packs(missing_directory, Some(missing_directory), false).unwrap_err();
        assert_matches!(
            error.downcast_ref(),
            Some(HubError::Read { path, .. }) if path.starts_with("no-such-directory/all-MiniLM-L6-v2")
        );
    }
}
