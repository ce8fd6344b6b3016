package sdk

// RetrySettingsRows lets the test of names see the table.
var RetrySettingsRows = retrySettings
