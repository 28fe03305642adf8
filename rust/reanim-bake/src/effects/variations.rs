const MOST_VARIATIONS: usize = 1000;

/// `option` is the import option `variations`, where 0 means `usual`.
pub(super) fn variation_count(option: usize, usual: usize) -> usize {
    if option == 0 { usual } else { option.min(MOST_VARIATIONS) }
}
