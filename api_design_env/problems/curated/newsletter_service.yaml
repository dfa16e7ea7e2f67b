version: 1
id: newsletter_service
difficulty: medium
brief: |-
  Independent bookshops use our service to write to their regulars.

  An audience has a name, a sender address and an optional description, and owns its subscribers and its campaigns. A subscriber has an email, an optional name and a status that says whether they still want mail.

  A campaign is one mailing. It has a subject, a body and a status, which goes from draft to sent, and the server keeps its open count.
resources:
  audience:
    also: [mailing list, list, newsletter]
    fields:
      name: {type: string, also: [title]}
      sender address: {type: string, also: [sender, sender email, from address, from email, from]}
      description: {type: string, also: [details, summary], optional: true}
  subscriber:
    parent: audience
    also: [contact, member, recipient, subscription]
    fields:
      email: {type: string, also: [email address, address]}
      name: {type: string, also: [full name, first name, display name], optional: true}
    workflow_fields:
      status: {type: string, also: [state, subscribed, active]}
  campaign:
    parent: audience
    also: [mailing, issue, broadcast]
    fields:
      subject: {type: string, also: [subject line, title]}
      body: {type: string, also: [content, text, html]}
    workflow_fields:
      status: {type: string, also: [state]}
    server_fields:
      open count: {type: integer, also: [opens, total opens, opened count]}
constraints:
  - says: A shop begins by creating an audience.
    needs: [{do: create, to: audience}]
  - says: Staff at the till add one subscriber at a time. An email that is already in the audience is refused as a duplicate.
    needs: [{do: create, to: subscriber, verbs: [subscribe], demands: [conflict]}]
  - says: A shop that comes to us from a rival can add hundreds of subscribers in a single request.
    needs: [{do: create, to: subscriber, bulk: true, verbs: [import]}]
  - says: The shop can list an audience's subscribers, filtered by status.
    needs: [{do: list, to: subscriber, filters: [status]}]
  - says: A subscriber can unsubscribe, and we keep the record so that they are never mailed again.
    needs:
      - {do: action, to: subscriber, verbs: [unsubscribe, unsubscription, opt out], sets: status, states: [unsubscribed]}
  - says: The shop creates a campaign, and can edit its subject and body while it is a draft.
    needs: [{do: create, to: campaign}, {do: update, to: campaign, takes: [subject, body]}]
  - says: >-
      Then it sends the campaign. Delivery goes on for hours after the request has been answered,
      and repeating the request after a dropped connection must never mail people twice.
    needs:
      - {do: action, to: campaign, verbs: [send, dispatch, deliver, launch], demands: [deferred, idempotency]}
  - says: Afterwards the shop looks up that one campaign to see how it did.
    needs: [{do: read, to: campaign}]
  - says: Bounces are dealt with by our mail provider.
