- insert:
    - id: message-datetime
      name: dsh-message-datetime
