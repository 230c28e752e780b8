//! Checks that only tract depends on this stub. Any other crate would silently lose what it registers.

const LOCKFILE: &str = include_str!("../../../Cargo.lock");

/// Returns the names of the packages in `lockfile` that depend directly on `inventory`.
fn list_inventory_dependents(lockfile: &str) -> Vec<&str> {
    let mut dependents = Vec::new();
    let mut package_name = "";
    for line in lockfile.lines().map(str::trim) {
        if let Some(quoted_name) = line.strip_prefix("name = ") {
            package_name = quoted_name.trim_matches('"');
        } else if line == r#""inventory","# || line.starts_with(r#""inventory "#) {
            // A dependency is followed by its version if the lockfile has several versions of it.
            dependents.push(package_name);
        }
    }
    dependents
}

#[test]
fn only_tract_depends_on_inventory() {
    let dependents = list_inventory_dependents(LOCKFILE);
    assert!(!dependents.is_empty(), "no package depends on inventory, so app/inventory-stub can be removed");
    for dependent in dependents {
        assert!(
            dependent.starts_with("tract-"),
            "{dependent} depends on inventory, but app/inventory-stub replaces it and leaves every registry empty"
        );
    }
}

#[test]
fn dependents_are_found_with_and_without_a_version() {
    let lockfile = r#"
        [[package]]
        name = "unversioned"
        dependencies = [
         "inventory",
        ]

        [[package]]
        name = "unrelated"
        dependencies = [
         "inventory-impl",
        ]

        [[package]]
        name = "versioned"
        dependencies = [
         "inventory 0.3.99",
        ]
    "#;
    assert_eq!(list_inventory_dependents(lockfile), ["unversioned", "versioned"]);
}
