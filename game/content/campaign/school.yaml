campaign: {title: X}
