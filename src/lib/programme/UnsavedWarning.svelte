<!-- Tells the host that the browser could not store the game. -->
