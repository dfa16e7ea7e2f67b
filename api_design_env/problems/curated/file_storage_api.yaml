version: 1
id: file_storage_api
difficulty: hard
brief: |-
  Architects' offices keep their drawings with us, and care above all that nothing is ever lost.

  A folder has a name and an optional description, and the server records when it was created. Every file belongs to one folder. A file is uploaded with a name and its content, and the server works out its size in bytes and its checksum.

  A file owns a history of versions. The server sets everything on a version, namely its number, its size and when it was created.

  A share ties a file to a user, with a permission such as view or edit. A file can be shared with many users, whose accounts are managed elsewhere.
resources:
  folder:
    also: [directory, dir]
    fields:
      name: {type: string, also: [title]}
      description: {type: string, also: [details, notes], optional: true}
    server_fields:
      created: {type: datetime, also: [creation time, creation date, create time]}
  file:
    parent: folder
    also: [document, drawing, object]
    fields:
      name: {type: string, also: [filename, title]}
      content: {type: binary, also: [data, file, bytes, blob, body]}
    server_fields:
      size: {type: integer, also: [length, byte count, content length]}
      checksum: {type: string, also: [hash, digest, sha256, md5]}
  content:
    kind: singleton
    parent: file
    also: [download, data, raw, blob]
  version:
    parent: file
    also: [revision, history]
    server_fields:
      number: {type: integer, also: [version, revision, sequence]}
      size: {type: integer, also: [length, byte count, content length]}
      created: {type: datetime, also: [creation time, create time, uploaded, timestamp]}
  share:
    kind: link
    parent: file
    also: [sharing, collaborator, permission, grant]
    fields:
      user: {type: id, also: [recipient, grantee, shared with, collaborator]}
      permission: {type: string, also: [role, access, access level, permission level]}
constraints:
  - says: People create a folder for each project, and upload files into it.
    needs: [{do: create, to: folder}, {do: create, to: file, verbs: [upload]}]
  - says: They can list the files in a folder, and also search a folder's files by free text.
    needs: [{do: list, to: file}, {do: search, to: file}]
  - says: The current content of a file can be downloaded.
    needs: [{do: read, to: content}]
  - says: Someone who put a file in the wrong place can move it, naming the folder where it should be.
    needs: [{do: action, to: file, verbs: [move, relocate, transfer], sets: folder, takes: [folder]}]
  - says: When an upload has the name of a file already in the folder, the server adds a version to that file by itself.
  - says: A file's versions can be listed, but no version is ever edited or deleted.
    needs: [{do: list, to: version}]
    forbids: [{do: update, to: version}, {do: delete, to: version}]
  - says: After a mistake, people restore an earlier version to make it the current one.
    needs: [{do: action, to: version, verbs: [restore, restoration, revert, roll back, rollback]}]
  - says: The owner of a file can share it with a user, and remove that share later.
    needs:
      - {do: create, to: share, verbs: [share, grant]}
      - {do: delete, to: share, verbs: [unshare, revoke]}
  - says: >-
      To start a similar project, people copy a whole folder. It may hold many gigabytes, so the
      work goes on in the background and the caller doesn't wait for it.
    needs: [{do: action, to: folder, verbs: [copy, duplicate, clone], demands: [deferred]}]
  - says: Everything that we store is encrypted on disk, without anyone having to ask.
