casing: camelCase
prefix: /shop/v3
paging: cursor
error_body: rfc9457
