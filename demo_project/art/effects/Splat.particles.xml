<Emitter>
  <Name>Splat</Name>
  <Image>IMAGE_REANIM_EFFECT_SPLAT</Image>
  <RandomLaunchSpin>1</RandomLaunchSpin>
  <SpawnMinActive>1</SpawnMinActive>
  <ParticleDuration>25</ParticleDuration>
  <ParticleAlpha>1,50 0</ParticleAlpha>
  <ParticleScale>.4 EaseOut [.9 1.1]</ParticleScale>
</Emitter>
<Emitter>
  <Name>Drops</Name>
  <Image>IMAGE_REANIM_EFFECT_DROP</Image>
  <SpawnMinActive>[6 10]</SpawnMinActive>
  <ParticleDuration>35</ParticleDuration>
  <LaunchSpeed>[120 260]</LaunchSpeed>
  <ParticleScale>[.5 1],60 0</ParticleScale>
  <Field>
    <FieldType>Acceleration</FieldType>
    <Y>8</Y>
  </Field>
</Emitter>
