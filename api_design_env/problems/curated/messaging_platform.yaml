version: 1
id: messaging_platform
difficulty: hard
brief: |-
  We are building team chat for law firms, where whatever is said has to stay on the record.

  A channel has a name, an optional topic, a private flag and a status, either active or archived. Its members are users from the firm's directory, which is managed elsewhere, and a user can be a member of many channels.

  A message belongs to one channel. The sender supplies only its text; the server sets its author and when it was created. A message can grow a thread of replies, which belong to that message. A reply likewise has text, with its author and when it was created set by the server.

  A reaction is an emoji that someone puts on a message. A pin belongs to a channel and points to a message that is worth keeping in sight.
resources:
  channel:
    also: [room, conversation, chat]
    fields:
      name: {type: string, also: [title]}
      topic: {type: string, also: [description, purpose, subject], optional: true}
      private: {type: boolean, also: [visibility, privacy, public]}
    workflow_fields:
      status: {type: string, also: [state, archived]}
  member:
    kind: link
    parent: channel
    also: [membership, participant, user]
    fields:
      user: {type: id, also: [member, person, participant]}
  message:
    parent: channel
    also: [post, chat message]
    fields:
      text: {type: string, also: [body, content]}
    server_fields:
      author: {type: id, also: [sender, user, created by]}
      created: {type: datetime, also: [sent, posted, timestamp, create time]}
  reply:
    parent: message
    also: [thread, thread message, response]
    fields:
      text: {type: string, also: [body, content]}
    server_fields:
      author: {type: id, also: [sender, user, created by]}
      created: {type: datetime, also: [sent, posted, timestamp, create time]}
  reaction:
    kind: link
    parent: message
    also: [emoji, emoji reaction]
    fields:
      emoji: {type: string, also: [name, reaction, emoji code, type]}
  pin:
    kind: link
    parent: channel
    links: message
    also: [pinned message, pinned, pinned item]
    fields:
      message: {type: id, also: [post, pinned message]}
constraints:
  - says: Anyone can create a channel, and archive it once the case is closed.
    needs:
      - {do: create, to: channel}
      - {do: action, to: channel, verbs: [archive, archival, close], sets: status, states: [archived]}
  - says: A user can be added to a channel as a member, and a member can be removed.
    needs:
      - {do: create, to: member, verbs: [join, invite]}
      - {do: delete, to: member, verbs: [leave, kick]}
  - says: People send messages to a channel, and scroll back through the list of its messages.
    needs: [{do: create, to: message, verbs: [send]}, {do: list, to: message}]
  - says: They can also search a channel's messages for a word or phrase.
    needs: [{do: search, to: message}]
  - says: To keep a side discussion tidy, people add a reply to a message, and list the replies in its thread.
    needs: [{do: create, to: reply, verbs: [reply, respond]}, {do: list, to: reply}]
  - says: Once sent, neither a message nor a reply can be edited or deleted, by anyone.
    forbids:
      - {do: update, to: message}
      - {do: delete, to: message}
      - {do: update, to: reply}
      - {do: delete, to: reply}
  - says: People can put a reaction on a message, and take it back.
    needs:
      - {do: create, to: reaction, verbs: [react]}
      - {do: delete, to: reaction, verbs: [unreact]}
  - says: Members pin a message to its channel, list the channel's pins, and remove a pin that has gone stale.
    needs:
      - {do: create, to: pin, verbs: [pin]}
      - {do: list, to: pin}
      - {do: delete, to: pin, verbs: [unpin]}
  - says: Live delivery and typing indicators come from a separate gateway that is already built.
