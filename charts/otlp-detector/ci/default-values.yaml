image: {repository: registry.example/otlp-detector}
