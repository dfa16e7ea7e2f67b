version: 1
casing: camel
path_casing: kebab
prefix: /shop/v2
paging:
  parameters: [pageSize, pageToken]
  returns: [nextPageToken]
envelope: results
update_method: PATCH
delete_status: 204
actions: colon
error_body: {type: string, title: string, status: integer, detail: string}
